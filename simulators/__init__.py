"""What computes: the engine, the simulators, house rules and the JSON API."""
