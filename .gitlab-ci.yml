# Publishes the course.
pages:
  image: rust:1.95
  variables:
    CARGO_HOME: $CI_PROJECT_DIR/.cargo-home
  cache:
    key:
      files: [Cargo.lock, Cargo.toml]
    paths: [.cargo-home/registry, target]
  script:
    - rustup target add wasm32-unknown-unknown
    - cargo run --release --locked --features web -- build --base-url "$CI_PAGES_URL"
  artifacts:
    paths: [public]
  rules:
    - if: $CI_COMMIT_BRANCH == $CI_DEFAULT_BRANCH
