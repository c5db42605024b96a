"""Questions on paper, with an answer key. The address holds the whole sheet."""
