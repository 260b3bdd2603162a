# Every visitor downloads the module, so only the inner loops are compiled for speed.
set(core_dir ${PROJECT_SOURCE_DIR}/core/knights)
target_compile_options(knights_core PRIVATE -Oz)
set_source_files_properties(
  ${core_dir}/tables/page.cpp ${core_dir}/tables/distance_table.cpp
  ${core_dir}/tables/perimeter.cpp ${core_dir}/notation/row.cpp
  ${core_dir}/solver/solver.cpp ${core_dir}/search/layers.cpp ${core_dir}/bounds/matching_bound.cpp
  ${core_dir}/watch/run.cpp
  TARGET_DIRECTORY knights_core PROPERTIES COMPILE_OPTIONS -O2)

set(link_options
    -Os -msimd128 -sALLOW_MEMORY_GROWTH -sMALLOC=emmalloc -Wno-version-check
    # V8 optimises a function only between its calls, so a hot loop must stay in one of its own.
    -sBINARYEN_EXTRA_PASSES=--one-caller-inline-max-function-size=20)

function(add_module target name folder)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  add_executable(${target} ${sources})
  set_target_properties(${target} PROPERTIES OUTPUT_NAME ${name})
  target_link_libraries(${target} PRIVATE knights_core embind)
  target_compile_options(${target} PRIVATE -Oz)
  target_link_options(${target} PRIVATE ${link_options} --no-entry -sMODULARIZE -sEXPORT_ES6
                      -sUSE_ES6_IMPORT_META=0 -sENVIRONMENT=web -sFILESYSTEM=0
                      -sDYNAMIC_EXECUTION=0 -sINCOMING_MODULE_JS_API=instantiateWasm
                      -sTEXTDECODER=2 -sEXPORTED_RUNTIME_METHODS=HEAPU8)
endfunction()

add_module(knights_module knights ${CMAKE_CURRENT_SOURCE_DIR})
# The same searches with an observer. Only the search view loads it.
add_module(knights_watch knights-watch ${CMAKE_CURRENT_SOURCE_DIR}/watch)

# The command, for npx.
set_target_properties(knights PROPERTIES OUTPUT_NAME knights-cli SUFFIX .cjs)
target_link_options(knights PRIVATE ${link_options} -sENVIRONMENT=node -sNODERAWFS -sEXIT_RUNTIME
                    --pre-js=${CMAKE_CURRENT_SOURCE_DIR}/command-setup.js)
