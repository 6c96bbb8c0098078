# The programs look for their data in ../share, in the build tree as in an installation.
set(share ${PROJECT_BINARY_DIR}/share)
file(REMOVE_RECURSE ${share}/micmend/models ${share}/micmend/lessons ${share}/micmend/python ${share}/micmend/docs)

function(copy_to_share source destination)
    file(GLOB_RECURSE names CONFIGURE_DEPENDS RELATIVE ${source} ${source}/*)
    foreach(name IN LISTS names)
        configure_file(${source}/${name} ${share}/${destination}/${name} COPYONLY)
    endforeach()
endfunction()

copy_to_share(${CMAKE_CURRENT_SOURCE_DIR}/models micmend/models)
copy_to_share(${CMAKE_CURRENT_SOURCE_DIR}/lessons micmend/lessons)
copy_to_share(${CMAKE_CURRENT_SOURCE_DIR}/python micmend/python)
copy_to_share(${CMAKE_CURRENT_SOURCE_DIR}/icons icons/hicolor/scalable/apps)
copy_to_share(${PROJECT_SOURCE_DIR}/docs micmend/docs)
