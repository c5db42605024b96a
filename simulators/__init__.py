"""The rules engine, the simulators, house rules and the JSON API."""
