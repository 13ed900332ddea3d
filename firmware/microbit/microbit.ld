/* The V1's memory, which the V2 also has. Flash from 0x3F000 holds the keepsake. */
MEMORY {
  flash (rx) : ORIGIN = 0, LENGTH = 0x3F000
  ram (rw) : ORIGIN = 0x20000000, LENGTH = 16K
}

ENTRY(start)

SECTIONS {
  .text : { KEEP(*(.vectors)) *(.text*) *(.rodata*) . = ALIGN(4); } > flash
  .data : { *(.data*) *(.init_array*) } > ram
  .bss : { variablesStart = .; *(.bss*) . = ALIGN(4); variablesEnd = .; } > ram
  /DISCARD/ : { *(.ARM.exidx*) }
}

stackTop = ORIGIN(ram) + LENGTH(ram);
ASSERT(SIZEOF(.data) == 0, "Every variable must start as zero: nothing copies first values.")
