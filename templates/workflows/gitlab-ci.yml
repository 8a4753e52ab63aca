# Publishes these lessons. In the project's CI/CD settings, add the variable WYTHOFF_GIT: the address of wythoff's
# own Git repository.
pages:
  # Its compiler is only used when there is no release to fetch.
  image: rust:1
  cache:
    key: wythoff
    paths: [.wythoff/compiled]
  script:
    - sh .install-wythoff.sh
    # A README describes the repository. It is only published as the home page, where there is no other.
    - if [ -e index.md ] || [ -e _index.md ]; then rm -f README.md; fi
    # This is the pupils' edition, with no solutions or keys, unless wythoff.toml says `edition = "teacher"`.
    - .wythoff/wythoff build . --base-url "$CI_PAGES_URL"
  artifacts:
    paths: [public]
  rules:
    - if: $CI_COMMIT_BRANCH == $CI_DEFAULT_BRANCH
