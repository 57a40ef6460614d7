# Source this, and call start_wine FOLDER, to run Windows programs in a Wine of their own. It needs wine and wine64.

# Sets WINDOWS_JDK, unless it names a JDK already. Call stop_wine before the folder is removed.
start_wine() {
    export WINEPREFIX=$1/wine WINEDEBUG=-all LC_ALL=C.UTF-8
    # Wine must not offer to download .NET or a browser, nor add to the desktop's menus.
    export WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe='
    if [[ -z ${WINDOWS_JDK:-} ]]; then
        micromamba create -q -y -p "$1/jdk" --platform win-64 -c conda-forge --no-deps openjdk=21 > /dev/null
        export WINDOWS_JDK=$1/jdk/Library/lib/jvm
    fi
    mkdir -p "$WINEPREFIX"
    # Wine's services start once and stay. They would hold open any pipe that they inherited.
    wineserver -p &> /dev/null
    windows winecfg -v win10 &> /dev/null

    # Java crashes in Wine 8 when it seeds its random numbers from the network interfaces, so Windows' generator comes first.
    printf '%s\n' security.provider.1=SunMSCAPI security.provider.12=SUN > "$WINEPREFIX/drive_c/wine.security"
    wine_java_options='-Djava.security.properties=C:/wine.security -Dprism.order=sw'
    # Wine cannot say how many processors there are, and nothing here runs long enough to repay the optimising compiler.
    wine_java_options+=" -XX:ActiveProcessorCount=$(nproc) -XX:TieredStopAtLevel=1"
}

stop_wine() {
    if [[ ${WINEPREFIX:-} == "$1/wine" ]]; then wineserver -k || true; wineserver -w; fi
}

# The limit only ends a program that hangs.
windows() {
    JAVA_TOOL_OPTIONS=${wine_java_options:-} timeout 1800 wine "$@" < /dev/null
}

# The name that Windows programs know a file by.
windows_path() {
    echo "Z:$(realpath -m "$1" | tr / '\\')"
}
