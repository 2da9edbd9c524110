name: Jeremy
maintainer: The Jeremy project
