export const id=5197,ids=[5197],modules={35197:((module,__unused_webpack_exports,__webpack_require__)=>{const Range=__webpack_require__(37668),satisfies=(version,range,options)=>{try{range=new Range(range,
options)}catch{return!1}return range.test(version)};module.exports=satisfies})};
