name: Images

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read
  packages: write

jobs:
  image:
    strategy:
      matrix:
        include:
          - {arch: aarch64, runner: ubuntu-24.04-arm}
          - {arch: amd64, runner: ubuntu-24.04}
    runs-on: ${{ matrix.runner }}
    env:
      ARCH: ${{ matrix.arch }}
    steps:
      - uses: actions/checkout@v4
      - uses: docker/login-action@v3
        with:
          registry: ghcr.io
          username: ${{ github.actor }}
          password: ${{ secrets.GITHUB_TOKEN }}
      # The Supervisor pulls the tag that is the add-on's version.
      - name: Build and push
        run: |
          version=$(sed -n 's/^version: //p' config.yaml)
          image=ghcr.io/${GITHUB_REPOSITORY_OWNER,,}/jeremy-$ARCH:$version
          docker build --tag "$image" --label io.hass.type=addon \
            --label "io.hass.arch=$ARCH" --label "io.hass.version=$version" .
          docker push "$image"
