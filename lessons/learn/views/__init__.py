"""The pages of courses, drills, review and progress."""
