/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The names of resources/kernels/opencl.cl in GLSL, with which check-kernels shows that the portable kernels
 * need nothing else of OpenCL. Vectors of 8 and 16 lanes are only for processors. */

#version 450
#extension GL_EXT_control_flow_attributes : require
#extension GL_EXT_shader_explicit_arithmetic_types : require

layout (local_size_x_id = 0) in;
layout (push_constant) uniform Numbers { uint numbers[8]; };

#define BUFFER(slot, access, type, name) layout (binding = slot) access buffer JOIN (Slot, slot) { type name[]; };
#define TRIAL(arguments) OUTPUT (0, uint, proof) NUMBER (1, uint, seed) NUMBER (2, uint, shift) NUMBER (3, uint, passes) arguments
#define ROUTINE(type, name, arguments) OUTPUT (0, type, name) arguments
#define NUMBER(slot, type, name) type name = JOIN (from_word_, type) (numbers[slot]);
#define from_word_uint
#define from_word_float uintBitsToFloat
#define INPUT(slot, type, name) BUFFER (slot, readonly, type, name)
#define OUTPUT(slot, type, name) BUFFER (slot, , type, name)
#define ATOMICS(slot, name) BUFFER (slot, volatile, uint, name)
#define CONSTANTS(slot, type, name) INPUT (slot, type, name)
#define PICTURE(slot, name) layout (binding = slot) uniform usampler2D name;
#define NO_MORE
#define UNALIASED
#define BEGIN void main () {
#define END }

#define ITEM gl_GlobalInvocationID.x
#define ITEM_IN_GROUP gl_LocalInvocationID.x
#define GROUP_NUMBER gl_WorkGroupID.x
#define GROUP_SIZE gl_WorkGroupSize.x
#define SHARED(type, name) shared type name
#define SHARED_ATOMICS(name) shared uint name
#define BARRIER barrier ()

#define UNROLLED [[unroll]]
#define ROLLED [[dont_unroll]]

#define CAST(type, x) type (x)
#define SPLAT(type, x) VECTOR (type) (x)
#define CONVERT(type, x) VECTOR (type) (x)
#define AS_FLOATS(x) uintBitsToFloat (x)
#define AS_UINTS(x) floatBitsToUint (x)
#define AS_FLOAT(x) uintBitsToFloat (x)
#define AS_UINT(x) floatBitsToUint (x)

#define half float16_t
#define uint1 uint
#define uint2 uvec2
#define uint4 uvec4
#define float16_t1 float16_t
#define float16_t2 f16vec2
#define float1 float
#define float2 vec2
#define float4 vec4
#define double1 double

#define lanes1 0u
#define lanes2 uvec2 (0, 1)
#define lanes4 uvec4 (0, 1, 2, 3)
#define sum_1(v) (v)
#define sum_2(v) ((v).x + (v).y)
#define sum_4(v) sum_2 ((v).xy + (v).zw)

#define MAD(x, a, b) fma (x, a, b)
#define MUL_HI(a, b) uint (uint64_t (a) * (b) >> 32)
#define RSQRT(x) inversesqrt (x)
#define ATOMIC_ADD(place, x) atomicAdd (place, x)
#define ATOMIC_EXCHANGE(place, x) atomicExchange (place, x)
#define ATOMIC_COMPARE_AND_SWAP(place, old, x) atomicCompSwap (place, old, x)
#define WORD_AT(array, first, offset) array[(first) + (offset)]
#define SAMPLER
#define TEXEL(picture, x, y) texelFetch (picture, ivec2 (x, y), 0)

#define STAMP_START
#define STAMP_END
