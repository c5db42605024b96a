"""One module or folder for each simulator, and the runner and views that they share."""
