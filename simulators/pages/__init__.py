"""One module a simulator: it reads the form, asks the engine and fills its template."""
