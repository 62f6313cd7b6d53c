/* The memory of a mid-range part, well within what the MPS2 board has at these addresses. */
MEMORY {
    FLASH (rx) : ORIGIN = 0x00000000, LENGTH = 1M
    RAM (rw)   : ORIGIN = 0x20000000, LENGTH = 128K
}
ENTRY(reset)

SECTIONS {
    .vectors : { LONG(stack_top) KEEP(*(.vectors)) } > FLASH
    .font : { *(.rodata.font) } > FLASH
    .text : { *(.text .text.* .rodata .rodata.*) } > FLASH
    .ARM.exidx : { *(.ARM.exidx*) } > FLASH

    /* Lowest in RAM, so that an overflow cannot run into data. Larger than needed, so that one is measured. */
    .stack (NOLOAD) : { stack_bottom = .; . += 16K; stack_top = .; } > RAM
    .data : ALIGN(4) { data_start = .; *(.data .data.*) . = ALIGN(4); data_end = .; } > RAM AT > FLASH
    data_in_flash = LOADADDR(.data);
    .bss (NOLOAD) : ALIGN(4) { bss_start = .; *(.bss .bss.* COMMON) . = ALIGN(4); bss_end = .; } > RAM
}
