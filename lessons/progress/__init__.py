"""What the site remembers about a learner, without knowing who they are."""
