# shellcheck shell=bash disable=SC2034
# What the scripts in and below this folder share. They run in this folder.
root=../..
out=$root/build-firmware
mkdir -p "$out"
$root/scripts/install-packages g++ gcc-arm-none-eabi libnewlib-arm-none-eabi libstdc++-arm-none-eabi-newlib \
    qemu-system-arm

# Without fused multiply-adds both processors round alike, so that checksums of positions can be compared.
flags=(-std=c++20 -Wall -Wextra -Wconversion -Werror -fno-exceptions -fno-rtti -ffp-contract=off -I$root/include)
cortex_m4=(-mcpu=cortex-m4 -mthumb -mfloat-abi=hard -mfpu=fpv4-sp-d16 -Wno-psabi --specs=nano.specs -nostartfiles)
# The last line turns off what -Os still does for speed at the cost of size.
for_size=(-Os -flto -flto-partition=one -fno-math-errno -ffunction-sections -fdata-sections -Wl,--gc-sections
    -fno-{move-loop-invariants,tree-loop-im,caller-saves,schedule-insns,schedule-insns2})
status=0

fail() {
    echo "FAILED: $1" >&2
    status=1
}

# emulate IMAGE LOG: runs the image, and keeps what it prints.
emulate() {
    timeout 120 qemu-system-arm -M mps2-an386 -display none -monitor none -serial none -nic none -semihosting \
        -kernel "$1" </dev/null 2>"$2"
}

# size_of IMAGE 'SECTION|SECTION...': prints their bytes together.
size_of() { arm-none-eabi-size -A "$1" | awk "/^\\.($2) / {sum += \$2} END {print sum}"; }
