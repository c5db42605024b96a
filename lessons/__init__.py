"""The teaching apps: the rule book, courses, drills and the practice table."""
