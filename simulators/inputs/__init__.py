"""From a query string to the engine's values: hands, rules, wins and outcomes."""
