"""Text that no form expects."""

from hypothesis import strategies as st

ODDITIES = [
    *("", " ", "\x00", "-1", "9" * 30, "1e9", "NaN", "²", "٣", "\u202e", "%", "%00", "a\r\nb"),
    *("<script>", "'\"", "{{x}}", "%(x)s", "../..", "//example.org", "a" * 500, "🀄", "1,2", ":"),
]
junk_text = st.sampled_from(ODDITIES) | st.text(max_size=20) | st.text("0123456789mpszf:.-,() ")
