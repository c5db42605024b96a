"""Views read the request, ask a `Room` and pick a template."""
