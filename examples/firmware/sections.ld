/* Lays out an image. The script that includes this gives FLASH, RAM and stack_size. */
ENTRY(reset)

SECTIONS {
    .vectors : { LONG(stack_top) KEEP(*(.vectors)) } > FLASH
    .font : { *(.rodata.font) } > FLASH
    .text : { *(.text .text.* .rodata .rodata.*) } > FLASH
    .ARM.exidx : { *(.ARM.exidx*) } > FLASH

    /* Lowest in RAM, so that an overflow cannot run into data. */
    .stack (NOLOAD) : { stack_bottom = .; . += stack_size; stack_top = .; } > RAM
    .data : ALIGN(4) { data_start = .; *(.data .data.*) . = ALIGN(4); data_end = .; } > RAM AT > FLASH
    data_in_flash = LOADADDR(.data);
    .bss (NOLOAD) : ALIGN(4) { bss_start = .; *(.bss .bss.* COMMON) . = ALIGN(4); bss_end = .; } > RAM
}
