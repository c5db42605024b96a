"""What teaches: the rule book, courses, drills and the practice table."""
