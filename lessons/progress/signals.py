"""For the apps that store rows of a learner, which this one may not import."""

from django.dispatch import Signal

# The next two are sent inside the transaction.
# Arguments: `source`, about to be deleted, and `target`, who takes over its rows.
merging = Signal()
# Argument: `learner`, about to be deleted.
forgetting = Signal()

# Argument: `request`. Each receiver returns its part of the progress page as HTML.
summarising = Signal()
