formatter:
  page_width: 100

analyzer:
  language:
    strict-casts: true
    strict-inference: true
    strict-raw-types: true

linter:
  rules:
    - always_declare_return_types
    - annotate_overrides
    - avoid_dynamic_calls
    - await_only_futures
    - camel_case_types
    - curly_braces_in_flow_control_structures
    - directives_ordering
    - empty_catches
    - non_constant_identifier_names
    - only_throw_errors
    - prefer_final_locals
    - prefer_single_quotes
    - unawaited_futures
