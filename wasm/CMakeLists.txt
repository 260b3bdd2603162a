# Every visitor downloads the module, so only the inner loops are compiled for speed.
set(inner_loops
    bounds/matching_bound flow/flow flow/flow_search flow/scheduler judge/format judge/judge judge/perimeter
    judge/reader search/search_lists search/visited_set solver/algorithms tables/block
    tables/distance_table watch/run)
list(TRANSFORM inner_loops REPLACE ".+" "${PROJECT_SOURCE_DIR}/core/knights/\\0.cpp")
target_compile_options(knights_core PRIVATE -Oz)
set_source_files_properties(${inner_loops} TARGET_DIRECTORY knights_core
                            PROPERTIES COMPILE_OPTIONS -O2)

# V8 optimises a function only between its calls, so a hot loop must stay in one of its own.
# And -Oz leaves functions that are no larger than a call to them.
set(passes
    -sBINARYEN_EXTRA_PASSES=--one-caller-inline-max-function-size=20,--always-inline-max-function-size=8)

# Bulk memory instructions help in the C library's memset and memcpy, but not in our own code.
# Link-time optimisation made the module hardly smaller.
set(link_options
    -Os -msimd128 -mbulk-memory -sALLOW_MEMORY_GROWTH -sMALLOC=emmalloc -Wno-version-check ${passes})

# The full module's JavaScript starts the lean one too. That needs the names of their imports and
# exports to agree, so -lexports.js keeps them from being shortened.
function(add_module name)
  add_executable(knights_${name} ${ARGN})
  set_target_properties(knights_${name} PROPERTIES OUTPUT_NAME knights-${name} SUFFIX .cjs
                        LINK_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/unused-types.js)
  target_link_libraries(knights_${name} PRIVATE knights_core embind)
  target_compile_options(knights_${name} PRIVATE -Oz)
  target_link_options(knights_${name} PRIVATE ${link_options} --no-entry -lexports.js -sMODULARIZE
                      -sENVIRONMENT=web -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0 -sTEXTDECODER=2
                      -sINCOMING_MODULE_JS_API=instantiateWasm -sEXPORTED_RUNTIME_METHODS=HEAPU8
                      --js-library=${CMAKE_CURRENT_SOURCE_DIR}/unused-types.js)
endfunction()

# Without the names of types, Embind would bring in printf.
set_source_files_properties(bindings.cpp PROPERTIES COMPILE_OPTIONS -frtti)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_module(full ${sources})

# The linker takes the sources in lean/ in place of the library's that define the same names. The
# headers in lean/knights/ replace the core's, so the files that use those are compiled again.
file(GLOB stand_ins CONFIGURE_DEPENDS lean/*.cpp)
set(recompiled bounds/matching_bound search/visited_set solver/analyzer solver/plan solver/solver
               tables/distance_table)
list(TRANSFORM recompiled REPLACE ".+" "${PROJECT_SOURCE_DIR}/core/knights/\\0.cpp")
add_module(lean bindings.cpp solver_requests.cpp ${stand_ins} ${recompiled})
target_include_directories(knights_lean BEFORE PRIVATE lean)
target_compile_definitions(knights_lean PRIVATE KNIGHTS_LEAN)
# At -Oz, IDA* is nearly twice as slow.
set_source_files_properties(lean/searches.cpp PROPERTIES COMPILE_OPTIONS -Os)
target_link_options(knights_lean PRIVATE ${passes},-Oz,--converge)

# The command, for npx.
set_target_properties(knights PROPERTIES OUTPUT_NAME knights-cli SUFFIX .cjs
                      LINK_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/command-setup.js)
target_link_options(knights PRIVATE ${link_options} -sENVIRONMENT=node -sNODERAWFS -sEXIT_RUNTIME
                    --pre-js=${CMAKE_CURRENT_SOURCE_DIR}/command-setup.js)
