project('consumer', 'cpp', default_options: ['cpp_std=c++20'])
executable('finds_headers', 'finds_headers.cpp', dependencies: dependency('glyphmesh', fallback: 'glyphmesh'))
executable('meshes_text', 'meshes_text.cpp', dependencies: dependency('glyphmesh-compiled', fallback: 'glyphmesh'),
           build_by_default: false)
executable('meshes_lite', 'meshes_lite.cpp', dependencies: dependency('glyphmesh-lite', fallback: 'glyphmesh'),
           build_by_default: false)
