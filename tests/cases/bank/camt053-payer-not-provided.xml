<?xml version="1.0" encoding="UTF-8"?>
<Document xmlns="urn:iso:std:iso:20022:tech:xsd:camt.053.001.08"><BkToCstmrStmt>
<Stmt><Acct><Id><IBAN>DE77999999992407038799</IBAN></Id></Acct>
</Stmt>
<Stmt><Acct><Id><IBAN>DE77999999992407038799</IBAN></Id></Acct>
<Ntry><Amt Ccy="EUR">500.00</Amt><CdtDbtInd>CRDT</CdtDbtInd><Sts><Cd>BOOK</Cd></Sts><BookgDt><Dt>2027-06-01</Dt></BookgDt><NtryDtls><TxDtls><Amt Ccy="EUR">200.00</Amt><CdtDbtInd>CRDT</CdtDbtInd><RltdPties><Dbtr><Pty><Nm>Wilma Pauls</Nm></Pty></Dbtr><Cdtr><Pty><Nm>Gesa Tammen</Nm></Pty></Cdtr></RltdPties><RmtInf><Ustrd>A &amp; B &lt;3</Ustrd></RmtInf></TxDtls><TxDtls><Amt Ccy="EUR">300.00</Amt><RltdPties><Dbtr><Pty><Nm>NOTPROVIDED</Nm></Pty></Dbtr><UltmtDbtr><Pty><Nm>Zita Toben</Nm></Pty></UltmtDbtr><Cdtr><Pty><Nm>Gesa Tammen</Nm></Pty></Cdtr></RltdPties><RmtInf><Ustrd>Rest</Ustrd></RmtInf></TxDtls></NtryDtls><AddtlNtryInf>GUTSCHRIFT</AddtlNtryInf></Ntry>
<Ntry><Amt Ccy="EUR">9.00</Amt><CdtDbtInd>CRDT</CdtDbtInd><Sts><Cd>INFO</Cd></Sts><BookgDt><Dt>2027-06-02</Dt></BookgDt><NtryDtls><TxDtls><RltdPties><Dbtr><Pty><Nm>X</Nm></Pty></Dbtr><Cdtr><Pty><Nm>Gesa Tammen</Nm></Pty></Cdtr></RltdPties><RmtInf><Ustrd>i</Ustrd></RmtInf></TxDtls></NtryDtls><AddtlNtryInf>GUTSCHRIFT</AddtlNtryInf></Ntry>
<Ntry><Amt Ccy="EUR">30.00</Amt><CdtDbtInd>DBIT</CdtDbtInd><Sts><Cd>BOOK</Cd></Sts><BookgDt><Dt>2027-06-03</Dt></BookgDt><NtryDtls><TxDtls><Amt Ccy="EUR">10.00</Amt><RltdPties><Dbtr><Pty><Nm>Gesa Tammen</Nm></Pty></Dbtr><Cdtr><Pty><Nm>A</Nm></Pty></Cdtr></RltdPties><RmtInf><Ustrd>x</Ustrd></RmtInf></TxDtls><TxDtls><Amt Ccy="EUR">20.00</Amt><RltdPties><Dbtr><Pty><Nm>Gesa Tammen</Nm></Pty></Dbtr><Cdtr><Pty><Nm>B</Nm></Pty></Cdtr></RltdPties><RmtInf><Ustrd>y</Ustrd></RmtInf></TxDtls></NtryDtls><AddtlNtryInf>GUTSCHRIFT</AddtlNtryInf></Ntry>
</Stmt>
</BkToCstmrStmt></Document>
