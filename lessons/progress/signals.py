"""For other apps whose rows point at a learner. Both are sent inside the transaction."""

from django.dispatch import Signal

# Arguments: `source`, about to be deleted, and `target`, who takes over its rows.
merging = Signal()
# Argument: `learner`, about to be deleted.
forgetting = Signal()
