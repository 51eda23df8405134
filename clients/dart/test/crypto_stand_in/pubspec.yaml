name: crypto
description: For tests only. The little of package:crypto that Forja's client uses, over OpenSSL.
version: 3.0.0
publish_to: none

environment:
  sdk: ^3.8.0
