# This workflow passes actionlint. It has not been run.
name: Build

on:
  push:
    branches: [main]
    tags: ['v*']
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-2022, macos-15]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: 17
          cache: maven
      - if: runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install -y libpango-1.0-0 libpangoft2-1.0-0 fontconfig fonts-dejavu-core
      - run: mvn -B --no-transfer-progress verify

  package:
    if: github.ref_type == 'tag'
    needs: test
    strategy:
      matrix:
        include:
          - name: linux
            os: ubuntu-24.04
            tools: dpkg-dev binutils xvfb xauth libgtk-3-0
          - name: windows
            os: ubuntu-24.04
            tools: wine wine64 wixl msitools unzip
            argument: windows
          - name: macos
            os: macos-15
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      # The app carries the first of these, and the last builds it.
      - uses: actions/setup-java@v4
        id: runtime
        with:
          distribution: temurin
          java-version: 25
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: 17
          cache: maven
      - if: matrix.tools
        run: sudo apt-get update && sudo apt-get install -y --no-install-recommends ${{ matrix.tools }}
      - if: matrix.name == 'windows'
        uses: mamba-org/setup-micromamba@v2
      - run: installer/build ${{ matrix.argument }}
        env:
          RUNTIME_JDK: ${{ steps.runtime.outputs.path }}
      - if: matrix.name == 'linux'
        run: cp target/tintsmith.jar target/installer
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.name }}
          if-no-files-found: error
          path: |
            target/installer/*.deb
            target/installer/*.dmg
            target/installer/*.jar
            target/installer/*.msi
            target/installer/*.zip

  release:
    needs: package
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: packages
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" packages/* --draft --verify-tag --repo "$GITHUB_REPOSITORY"
        env:
          GH_TOKEN: ${{ github.token }}
