"""What the site stores of a learner, without knowing who they are, and the pages about that."""
