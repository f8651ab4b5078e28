# From the project's root:
#   flatpak-builder --user --install --state-dir build-flatpak/state build-flatpak/app packaging/org.example.Belfry.yml
id: org.example.Belfry
runtime: org.kde.Platform
runtime-version: "6.10"
sdk: org.kde.Sdk
command: belfry
rename-desktop-file: belfry.desktop
rename-icon: belfry
finish-args:
  - --share=ipc
  - --share=network
  - --socket=wayland
  - --socket=fallback-x11
  - --socket=pulseaudio
  - --device=dri
  - --talk-name=org.freedesktop.Notifications
  - --talk-name=org.freedesktop.secrets
  - --talk-name=org.kde.StatusNotifierWatcher
cleanup: [/include, /lib/cmake, /lib/pkgconfig, /lib/systemd, /lib/sysusers.d, /share/man, "*.a", "*.la"]
modules:
  - name: libcanberra
    config-opts: [--disable-gtk, --disable-gtk3, --disable-gstreamer, --disable-oss, --with-builtin=pulse]
    sources:
      - type: archive
        url: https://0pointer.de/lennart/projects/libcanberra/libcanberra-0.30.tar.xz
        sha256: c2b671e67e0c288a69fc33dc1b6f1b534d07882c2aceed37004bf48c601afa72
  - name: cmark-gfm
    buildsystem: cmake-ninja
    config-opts: [-DCMARK_TESTS=OFF, -DCMAKE_POLICY_VERSION_MINIMUM=3.5]
    sources:
      - {type: git, url: "https://github.com/github/cmark-gfm.git", tag: 0.29.0.gfm.13}
  - name: boost
    buildsystem: simple
    build-commands: [./bootstrap.sh, ./b2 headers, mkdir -p /app/include, cp -rL boost /app/include]
    cleanup: ["*"]
    sources:
      - {type: git, url: "https://github.com/boostorg/boost.git", tag: boost-1.81.0}
  - name: libsodium
    sources:
      - {type: git, url: "https://github.com/jedisct1/libsodium.git", tag: 1.0.20-RELEASE}
  - name: zxcvbn
    buildsystem: simple
    build-commands:
      - make libzxcvbn.so.0.0.0
      - install -D --target-directory=/app/lib libzxcvbn.so.0.0.0
      - ln -s libzxcvbn.so.0.0.0 /app/lib/libzxcvbn.so.0
      - ln -s libzxcvbn.so.0 /app/lib/libzxcvbn.so
      - install -D --mode=644 --target-directory=/app/include zxcvbn.h
    sources:
      - {type: git, url: "https://github.com/tsyrogit/zxcvbn-c.git", tag: v2.5}
  - name: libpq
    buildsystem: simple
    build-commands:
      - ./configure --prefix=/app --without-icu --without-readline --with-ssl=openssl
      - make -C src/include install
      - make -C src/interfaces/libpq install
    sources:
      - {type: git, url: "https://github.com/postgres/postgres.git", tag: REL_17_2}
  - name: qtkeychain
    buildsystem: cmake-ninja
    config-opts: [-DBUILD_WITH_QT6=ON, -DBUILD_TRANSLATIONS=OFF, -DCMAKE_INSTALL_LIBDIR=lib]
    sources:
      - {type: git, url: "https://github.com/frankosterfeld/qtkeychain.git", tag: 0.15.0}
  - name: snowball
    buildsystem: simple
    build-commands:
      - make libstemmer.a CFLAGS="-O2 -fPIC"
      - install -D --mode=644 --target-directory=/app/lib libstemmer.a
      - install -D --mode=644 --target-directory=/app/include include/libstemmer.h
    sources:
      - {type: git, url: "https://github.com/snowballstem/snowball.git", tag: v2.2.0}
  - name: prism
    buildsystem: simple
    build-commands: [mkdir -p /app/share/prismjs, cp -r components components.json /app/share/prismjs]
    cleanup: ["*"]
    sources:
      - {type: git, url: "https://github.com/PrismJS/prism.git", tag: v1.29.0}
  - name: belfry
    buildsystem: cmake-ninja
    builddir: true
    config-opts: [-DCMAKE_BUILD_TYPE=Release, -DBUILD_TESTING=OFF, -DPrism=/app/share/prismjs, -DEmojiTest=/run/build/belfry/emoji-test.txt]
    sources:
      - {type: dir, path: .., skip: [.git, build, build-flatpak, build-package, build-release, build-roots]}
      - type: file
        url: https://www.unicode.org/Public/emoji/15.0/emoji-test.txt
        sha256: 8445f23ac8388e096be19d0262e14fceff856ff52093f2356dc89485f1a853db
