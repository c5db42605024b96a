"""The JSON API; see docs/api.md."""
