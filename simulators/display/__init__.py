"""The engine's values as pictures and sentences, in the reader's language."""
