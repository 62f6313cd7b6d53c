/* A part with 128 KiB of flash and 32 KiB of RAM. An image that needs more of either does not link. */
MEMORY {
    FLASH (rx) : ORIGIN = 0x00000000, LENGTH = 128K
    RAM (rw)   : ORIGIN = 0x20000000, LENGTH = 32K
}
stack_size = 1K;
INCLUDE sections.ld
