# Sets the language, include root and warnings of one of our own targets.
function(bramble_configure target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  target_include_directories(${target} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
  if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
    # Fused multiply-adds round differently from one machine to the next, and recordings must not.
    target_compile_options(${target} PRIVATE -ffp-contract=off)
    # g++ would spend a tenth of its time collecting its own garbage, to save a few hundred megabytes.
    target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:--param=ggc-min-heapsize=524288>)
    if(PROJECT_IS_TOP_LEVEL)
      # g++ 12 reports overlaps that cannot happen inside std::string, and takes the sources in a unit for headers.
      target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wno-missing-field-initializers
        $<$<CXX_COMPILER_ID:GNU>:-Wshadow=local -Wno-restrict -Wno-subobject-linkage> $<$<BOOL:${BRAMBLE_WERROR}>:-Werror>)
    else()
      # Another project's warnings are for its own code.
      target_compile_options(${target} PRIVATE -w)
      set_target_properties(${target} PROPERTIES SYSTEM ON)
    endif()
  endif()
endfunction()

# For targets in which no time is spent: the lighter optimisation builds them in a quarter less.
function(bramble_optimise_lightly)
  foreach(target IN LISTS ARGN)
    target_compile_options(${target} PRIVATE $<$<AND:$<CONFIG:Release>,$<CXX_COMPILER_ID:GNU>>:-O1>)
  endforeach()
endfunction()

# Makes the library bramble_NAME from the folder NAME. USES names the modules that it may include,
# which tests/architecture holds every #include against.
function(bramble_module name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "USES;PUBLIC;PRIVATE")
  list(TRANSFORM arg_USES PREPEND bramble_)
  add_library(bramble_${name} STATIC)
  bramble_sources(bramble_${name} ${name})
  bramble_configure(bramble_${name})
  target_precompile_headers(bramble_${name} REUSE_FROM bramble_headers)
  target_link_libraries(bramble_${name} PUBLIC ${arg_USES} ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
endfunction()
