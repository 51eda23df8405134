name: forja
description: A client for Forja, an economy server for games.
version: 0.1.0
publish_to: none

environment:
  sdk: ^3.8.0

dependencies:
  crypto: ^3.0.0
