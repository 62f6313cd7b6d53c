/* The memory of a mid-range part, well within what the MPS2 board has at these addresses. */
MEMORY {
    FLASH (rx) : ORIGIN = 0x00000000, LENGTH = 1M
    RAM (rw)   : ORIGIN = 0x20000000, LENGTH = 128K
}
/* Larger than needed, so that an overflow of the budget is measured. */
stack_size = 16K;
INCLUDE sections.ld
