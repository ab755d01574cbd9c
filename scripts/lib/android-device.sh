# Tries the APK on a phone or an emulator.
# shellcheck shell=bash

PACKAGE=org.blastbox.game
REPORT=dist/android-run

need_device() {
    has adb || need_packages adb
    local state
    state=$(adb get-state 2>&1) && [[ $state == *device ]] && return
    fail "No device is ready. Attach one phone with USB debugging on, and unlock it; or start an emulator.
With several, name one in ANDROID_SERIAL. adb says: $state"
}

# The first of the kinds of processor that the device lists, of those that we build for.
device_abi() {
    adb shell getprop ro.product.cpu.abilist | tr -d '\r' | tr , '\n' | grep -m 1 -x -e arm64-v8a -e x86_64 ||
        fail "The device has neither an arm64 nor an x86_64 processor."
}

game_process() {
    adb shell pidof $PACKAGE | tr -d '\r' || true
}

start_game() {
    adb shell am start -W -a android.intent.action.MAIN -c android.intent.category.LAUNCHER -n $PACKAGE/android.app.NativeActivity >/dev/null
    sleep 8
}

# Takes the shares of the screen's width and height, in percent.
tap() {
    local width height
    IFS=x read -r width height < <(adb shell wm size | grep -o '[0-9]*x[0-9]*' | tail -n 1)
    adb shell input tap $((width * $1 / 100)) $((height * $2 / 100))
    sleep 2
}

screenshot() {
    adb exec-out screencap -p >"$REPORT/$1.png"
}

# Installs it over an earlier build, so the saves stay.
try_on_device() {
    local since process trouble
    rm -rf $REPORT
    mkdir -p $REPORT
    adb install -r "$1"
    adb shell am force-stop $PACKAGE
    since=$(adb shell date +%s | tr -d '\r')

    start_game
    process=$(game_process)
    screenshot 1-started
    tap 50 35
    screenshot 2-tapped
    adb shell input keyevent KEYCODE_HOME
    sleep 12 # A deadlock in the engine panics after ten seconds.
    start_game
    screenshot 3-returned

    adb logcat -d -v brief -T "$since.000" -s Blastbox RustStdoutStderr AndroidRuntime:E DEBUG:F libc:F ActivityManager:E \
        >$REPORT/logcat.txt
    echo "The screenshots and the log are in $REPORT."
    # The engine prints its errors, such as a shader that the driver refuses, and Android logs all printing as Info.
    trouble=$(grep -e '^E/Blastbox' -e '^I/RustStdoutStderr.*\[ERROR\]' -e "^[EF]/.*$PACKAGE" $REPORT/logcat.txt) && fail "The game failed:"$'\n'"$trouble"
    [[ -n $process ]] || fail "The game did not start."
    [[ $(game_process) == "$process" ]] || fail "The game's process did not outlive leaving and returning."
    echo "It started, took a tap, and came back after leaving, with no crash."
}
