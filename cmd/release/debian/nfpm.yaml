name: hushword
version: ${DEB_VERSION}
arch: ${DEB_ARCH}
section: games
priority: optional
maintainer: The Hushword project
description: |
  Word party games that friends play on their own phones
  Serves Decrypt and Secret Codes from one binary and one SQLite file.
contents:
  - src: hushword
    dst: /usr/bin/hushword
    file_info: { mode: 0755 }
  - src: hushword.service
    dst: /lib/systemd/system/hushword.service
    file_info: { mode: 0644 }
  - src: hushword.env
    dst: /etc/default/hushword
    type: config|noreplace
    file_info: { mode: 0644 }
  - src: doc
    dst: /usr/share/doc/hushword
    type: tree
scripts:
  postinstall: postinst
  preremove: prerm
  postremove: postrm
