# Every visitor downloads a module, so all is compiled for size but the inner loops.
add_compile_options(-Oz)
target_compile_options(knights_core PRIVATE -Oz)
target_compile_options(knights PRIVATE -Oz)

set(inner_loops
    heuristics/matching heuristics/pattern_database formula/table_survey formula/term_tables
    formula/formula formula/user_heuristic flow/flow flow/flow_search flow/scheduler judge/format judge/judge standard/perimeter
    judge/reader search/search_lists search/visited_set solver/algorithms standard/block
    standard/distance_table watch/run)
list(TRANSFORM inner_loops REPLACE ".+" "${PROJECT_SOURCE_DIR}/core/knights/\\0.cpp")
set_source_files_properties(${inner_loops} TARGET_DIRECTORY knights_core PROPERTIES HEADER_FILE_ONLY ON)
add_library(inner_loops OBJECT ${inner_loops})
target_compile_options(inner_loops PRIVATE -O2)

set(tools assess_requests.cpp census_requests.cpp judge_requests.cpp watch_requests.cpp)
add_library(solver_requests OBJECT bindings.cpp solver_requests.cpp)
add_library(tool_requests OBJECT ${tools})
foreach(objects inner_loops solver_requests tool_requests)
  target_link_libraries(${objects} PUBLIC knights_core)
  # Embind would otherwise need the names of types.
  target_compile_definitions(${objects} PRIVATE EMSCRIPTEN_HAS_UNBOUND_TYPE_NAMES=0)
endforeach()

# V8 optimises a function only between its calls, so a hot loop must stay in one of its own.
# And -Oz leaves functions that are no larger than a call to them.
set(passes
    -sBINARYEN_EXTRA_PASSES=--one-caller-inline-max-function-size=20,--always-inline-max-function-size=8)

# Bulk memory instructions help in the C library's memset and memcpy, but not in our own code.
set(link_options
    -Os -msimd128 -mbulk-memory -sALLOW_MEMORY_GROWTH -sMALLOC=emmalloc -Wno-version-check ${passes})

# A worker has the JavaScript of the tools' module only, and starts either module with it. That needs
# the names of their imports and exports to agree, so -lexports.js keeps them from being shortened.
function(add_module name)
  add_executable(${name}_module)
  set_target_properties(${name}_module PROPERTIES OUTPUT_NAME knights-${name} SUFFIX .cjs)
  target_link_libraries(${name}_module PRIVATE inner_loops ${ARGN} embind)
  target_link_options(${name}_module PRIVATE ${link_options} --no-entry -fno-rtti -lexports.js -sMODULARIZE
                      -sENVIRONMENT=web -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0 -sTEXTDECODER=2
                      -sINCOMING_MODULE_JS_API=instantiateWasm -sEXPORTED_RUNTIME_METHODS=HEAPU8)
endfunction()

add_module(solver solver_requests)
add_module(tools solver_requests tool_requests)

# The command, for npx.
set_target_properties(knights PROPERTIES OUTPUT_NAME knights-cli SUFFIX .cjs
                      LINK_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/command-setup.js)
target_link_libraries(knights PRIVATE inner_loops)
target_link_options(knights PRIVATE ${link_options} -sENVIRONMENT=node -sNODERAWFS -sEXIT_RUNTIME
                    --pre-js=${CMAKE_CURRENT_SOURCE_DIR}/command-setup.js)
