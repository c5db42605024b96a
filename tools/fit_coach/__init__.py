"""Makes the numbers of the coach and the bots from their own games."""

import os

# Every core plays hands, so none is free for NumPy's own threads.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
