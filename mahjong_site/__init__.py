import os

# The coach multiplies small matrices, for which more threads only cost time and memory.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
