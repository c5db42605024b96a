"""Courses, drills and review: three sources of questions and one runner."""
