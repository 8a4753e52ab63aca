# Publishes these lessons. In the project's CI/CD settings, add the variable WYTHOFF_GIT: the address of wythoff's
# own Git repository.
publish:
  image: rust:1
  cache:
    key: wythoff
    paths: [.wythoff]
  script:
    - rustup target add wasm32-unknown-unknown
    # Cargo only compiles when the cached program is from another commit.
    - cargo install --locked --features web --git "${WYTHOFF_GIT:?Set the CI/CD variable WYTHOFF_GIT}" --root .wythoff wythoff
    # A README describes the repository. It is only published as the home page, where there is no other.
    - if [ -e index.md ] || [ -e _index.md ]; then rm -f README.md; fi
    # This is the pupils' edition, with no solutions or keys, unless wythoff.toml says `edition = "teacher"`.
    - .wythoff/bin/wythoff build . --base-url "$CI_PAGES_URL"
  pages: true
  artifacts:
    paths: [public]
  rules:
    - if: $CI_COMMIT_BRANCH == $CI_DEFAULT_BRANCH
