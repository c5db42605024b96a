"""The pages of courses, drills and review."""
