"""Writes the models and routes of the client packages from the OpenAPI document."""
