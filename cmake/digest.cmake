# Writes HEADER, which defines NAME as a hash of the contents of FILES.
set(hashes "")
foreach(file IN LISTS FILES)
    file(SHA256 ${file} hash)
    string(APPEND hashes ${hash})
endforeach()
string(SHA256 digest "${hashes}")
file(WRITE ${HEADER} "#define ${NAME} \"${digest}\"\n")
