"""Codes are digits, which every keyboard has and every language can read out."""

import secrets
import unicodedata

CLASS_DIGITS = 8
RETURN_DIGITS = 12  # a personal code opens somebody's answers, and so is longer
_GROUP = 4


def new_code(digits: int) -> str:
    return str(secrets.randbelow(10**digits)).zfill(digits)


def grouped(code: str) -> str:
    return " ".join(code[start : start + _GROUP] for start in range(0, len(code), _GROUP))


def code_in(typed: str) -> str:
    """Empty if it is no code. Digits of any script count, and so does a whole link to join."""
    last = typed.strip().rstrip("/").rpartition("/")[2]
    kept = [char for char in last if char.isalnum()]
    if len(kept) not in (CLASS_DIGITS, RETURN_DIGITS) or not "".join(kept).isdecimal():
        return ""
    return "".join(str(unicodedata.decimal(char)) for char in kept)
