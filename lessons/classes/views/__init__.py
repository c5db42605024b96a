"""The pages of teachers, of learners and of the projector."""
