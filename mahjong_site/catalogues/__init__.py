"""The translation catalogues in locale/: extracting into them and compiling them."""
