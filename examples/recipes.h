/* What the C blocks of the documentation take as given. They are compiled, but not run. */
#pragma once

#include <glyphmesh/glyphmesh.h>
#include <stdio.h>

extern glyphmesh_job* job;
extern void* quit_flag;
void upload(const glyphmesh_vertex* vertices, size_t vertex_count, const uint32_t* indices, size_t index_count);
